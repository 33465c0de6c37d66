"""From a Mermaid flowchart to a questionnaire: parsing, checks, walking, reading answers."""
