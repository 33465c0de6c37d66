"""Small charts for the conversation tests."""

from tests.conversation.harness import add_study

SIGNUP = """
flowchart TD
    Q1["What is your team called?"] --> Q2["How many people are in it?"]
    Q2 -->|"< 10"| Q3["Which plan do you want? (Basic/Plus)"]
    Q2 -->|">= 10"| Q4["Do you need invoices? (Yes/No)"]
    Q3 --> Q5["Where does it hurt?"]
    Q4 --> Q5
    Q5 --> Done["All set."]
"""

LUNCH = """
flowchart TD
    Q1["What did you eat?"] --> Q2["Would you eat it again? (Yes/No)"] --> Done["Enjoy."]
"""


def chart(body, **front):
    lines = [
        f"{key}: {str(value).lower() if isinstance(value, bool) else value}"
        for key, value in front.items()
    ]
    return "\n".join(["---", *lines, "---", "```mermaid", body.strip(), "```", ""])


def add_signup(**front):
    return add_study("signup.md", chart(SIGNUP, **{"title": "Signup", **front}))


def add_lunch(**front):
    return add_study("lunch.md", chart(LUNCH, **{"title": "Lunch", **front}))
