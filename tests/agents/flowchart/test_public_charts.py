"""Charts that other people drew, for other purposes."""

import json

from flowcharts.load import load
from flowcharts.questionnaire import Questionnaire
from tests.agents.flowchart.ends import answers_to_each_end
from tests.agents.flowchart.respondent import Respondent
from tests.conversation.harness import add_study, conversation


def valid_charts(corpora, name):
    rows = map(json.loads, (corpora / "mermaid" / name).read_text("utf-8").splitlines())
    return [(row["text"], load(row["text"].encode())) for row in rows if row["expected"]["valid"]]


async def test_every_end_of_every_decision_tree_is_reached_in_a_conversation(corpora):
    charts = valid_charts(corpora, "wild.jsonl")
    for number, (text, _) in enumerate(charts):
        add_study(f"tree{number}.mmd", text)
    async with conversation() as chat:
        for number, (text, loaded) in enumerate(charts):
            chart = loaded.study
            assert chart, (text, loaded.errors)
            ends = answers_to_each_end(chart)
            assert set(ends) == {node for node in chart.order if None in chart.exits[node]}, text
            for end, answers in ends.items():
                reader = chat.user(f"{number}-{end}")
                replies = await reader.answers(f"start tree{number}", *map(str, answers))
                assert chat.rows("runs")[-1].outcome == end, (text, answers, replies.text)
                if not chart.stops[end].ask:
                    assert chart.stops[end].text in replies.text


def test_every_chart_with_a_node_runs_and_can_be_stored(corpora):
    for text, loaded in valid_charts(corpora, "syntax.jsonl"):
        if chart := loaded.study:
            assert Questionnaire.from_json(chart.to_json()) == chart, text
            assert Respondent(chart).step.lines, text
        else:
            assert "no nodes" in loaded.errors[0].message, (text, loaded.errors)


def test_the_sample_form_runs_down_both_branches(corpora):
    chart = load((corpora / "samples" / "customer_onboarding.md").read_bytes()).study
    for size, node, answer in (("49", "Q3_small", "Growth"), ("50", "Q3_enterprise", "Yes")):
        ada = Respondent(chart)
        assert ada.say("Acme", size, answer.lower(), "A friend").outcome == "END_DONE"
        assert ada.results == {"Q1": "Acme", "Q2": int(size), node: answer, "Q4": "A friend"}
        assert ada.heard == ["Onboarding complete!", "Welcome aboard! Your onboarding is complete."]
