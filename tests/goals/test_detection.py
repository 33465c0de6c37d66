import pytest

from goals.bundled import bundled
from goals.detection import detect
from goals.goal_set import Goal, GoalSet

OWN = GoalSet("own", (Goal("Any"),), keywords=("C++", "在宅勤務", "Café", "?"))


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Hi lets get to the bottom of my clients copilot usage at the moment.", "copilot_usage"),
        ("She said to email the Thai office again", None),
        ("j'ai une question", None),
        ("see https://example.ai/teams or write to ai@example.com", None),
        ("Our AI-powered search", "copilot_usage"),
        ("Copilot’s answers", "copilot_usage"),
        ("'ＡＩ'", "copilot_usage"),
        ("Artificial\n intelligence!", "copilot_usage"),
        ("artificial flowers and intelligence", None),
        ("Copilotの使い方", "copilot_usage"),
        ("AI in Teams channels", "teams_collaboration"),
        ("Teams or Copilot", "teams_collaboration"),
        ("steams", None),
        ("we use c++", "own"),
        ("plan c?", None),
        ("私の在宅勤務について", "own"),
        ("the cafe\u0301", "own"),
        ("", None),
    ],
)
def test_keywords_match_as_whole_words(text, key):
    found = detect(text, [*bundled().values(), OWN])
    assert (found and found.key) == key
