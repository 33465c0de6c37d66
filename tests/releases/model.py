"""One stand-in model for every agent.

`python -m tests.releases.model FILE` serves it on loopback, and writes its address to that file.
"""

import sys
import threading
from pathlib import Path

from tests.agents.codegen.test_workflow import AMBIGUOUS, RESEARCH, RIGHT, TESTS
from tests.agents.research.script import any_agent
from tests.standins.model_servers import OpenAIServer

UNCLEAR_REQUEST = "add and even number"


def reply_to(request):
    if "readings" in request.fields:
        return AMBIGUOUS if UNCLEAR_REQUEST in request.prompt else RESEARCH
    if "sentence" in request.fields:
        return {"sentence": "Thank you."}
    if "colour" in request.fields:
        return {"colour": "green"}
    if "You write test_main.py" in request.instruction:
        return TESTS
    return RIGHT if "You write main.py" in request.instruction else any_agent(request)


if __name__ == "__main__":
    with OpenAIServer(reply_to) as server:
        Path(sys.argv[1]).write_text(f"{server.url}/v1", encoding="utf-8")
        threading.Event().wait()
