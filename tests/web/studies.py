"""Charts for the page's tests."""

# Each of these means something to Streamlit's Markdown.
MARKUP = [
    "**bold** and _slanted_",
    ":smile: :red[hot] :material/home: :streamlit:",
    "![dot](http://127.0.0.1:9/dot.png)",
    "[link](http://127.0.0.1:9/) www.example.invalid a@example.invalid",
    "a -> b -- c >= 3 ~= $x^2$ `code`",
    "- item | ~~gone~~",
    "# big <b>tag</b> &amp; \\*",
]
OFFICES = [f"Office {name}" for name in "ABCDEFGHIJKLMN"] + [MARKUP[1]]


def arrows(source, labels, target):
    """Spelled in entity codes, so that Mermaid reads none of it as markup either."""
    spelled = ("".join(c if c.isalnum() else f"#{ord(c)};" for c in label) for label in labels)
    return "\n".join(f'  {source} -->|"{label}"| {target}' for label in spelled)


TEAM_DAY = f"""---
title: Team day
questions:
  Food:
    type: choices
  More:
    optional: true
---
flowchart TD
  Name["What is your name?"] --> Coming{{"Are you coming?"}}
  Coming -->|No| Sorry["Another time, then."]
  Coming -->|Yes| Style["Which :tada: banner do you like?"]
  Office["Where do you work?"]
  Food["What will you eat? (Soup/Salad/Cake :cake:)"]
{arrows("Style", MARKUP, "Office")}
{arrows("Office", OFFICES, "Food")}
  Food --> More["Anything else?"] --> Done["See you there."]
"""

PULSE = """---
title: Pulse
anonymous: true
---
flowchart TD
  Q1["What would you change?"] --> Done["Thank you."]
"""

BROKEN = """flowchart TD
  Q1["What is your name?"] --> Q2["How old are you?
"""
