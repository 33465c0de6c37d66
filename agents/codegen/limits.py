"""Tells from a request's words alone that it needs what the sandbox lacks.

It errs towards accepting: a request that slips through still gets Python from the standard library.
"""

import re
import sys

from agents.codegen.wording import say

LONGEST_REQUEST = 12_000

MISSING_MODULES = frozenset(
    """bz2 ctypes curses ensurepip fcntl grp idlelib lzma mmap msvcrt nt pty pwd pydoc_data readline
    resource ssl syslog termios tkinter tty turtle turtledemo winreg winsound""".split()  # noqa: SIM905
)
# These can be imported, but what they are for cannot be done.
_USELESS_MODULES = {"socket", "subprocess", "multiprocessing", "threading", "smtplib", "ftplib"}
_AVAILABLE = (sys.stdlib_module_names | {"pytest", "main"}) - MISSING_MODULES - _USELESS_MODULES

_LANGUAGES = (
    r"javascript|js|typescript|node\.?js|java|kotlin|scala|swift|golang|rust|ruby|php|perl|lua|"
    r"haskell|elixir|erlang|clojure|ocaml|dart|julia|matlab|fortran|cobol|zig|vba|solidity|bash|"
    r"powershell|sql|c\+\+|cpp|c#|csharp|f#|objective-c"
)
# Letters and everyday words, which name a language only as a capital at the end of a phrase.
_SHORT_LANGUAGES = r"(?-i:C|R)|go"
_PIECE = r"script|program|function|class|method|app|code|module|snippet|macro|one-liner"
_END = r"(?=\s*(?:[,.:;!?](?:\s|$)|$)|\s+(?:that|which|to|for|please|with|using|and|instead)\b)"
_OTHER_LANGUAGE = (
    rf"\b(?:in|using|use)\s+({_LANGUAGES}){_END}",
    rf"^in\s+({_LANGUAGES}|{_SHORT_LANGUAGES})[\s,:]",
    rf"(?<!temperature )(?<!degrees )\bin\s+({_SHORT_LANGUAGES}){_END}",
    rf"\b(?:port|translate|rewrite|convert)\s+(?:it|this|that)\b.*\b(?:in)?to\s+({_LANGUAGES}){_END}",
    rf"(?:^|^(?:\w+\s+){{0,3}}?(?:an?|some|this|my)\s+|^write\s+)"
    rf"({_LANGUAGES}|{_SHORT_LANGUAGES}|shell)\s+(?:{_PIECE}|query)"
    r"(?=\s*(?:[:,.]|$)|\s+(?:that|which|to|for|\w+ing)\b)",
    rf"^({_LANGUAGES})(?:\s*:|\s+(?:hello|fizz|implementation|version))",
)
_LIBRARIES = (
    r"numpy|scipy|matplotlib|seaborn|plotly|scikit-learn|sklearn|tensorflow|keras|pytorch|django|"
    r"fastapi|sqlalchemy|pydantic|beautifulsoup4?|bs4|scrapy|opencv|cv2|pygame|sympy|networkx|nltk|"
    r"spacy|openpyxl|httpx|aiohttp|boto3|pyyaml|lxml|tkinter|pyqt\d?|streamlit|psycopg2?|pyspark"
)
_EVERYDAY_LIBRARIES = r"pandas|requests|flask|pillow|torch|selenium|polars|playwright|turtle"
_OTHER_LIBRARY = (
    rf"\b({_LIBRARIES})\b",
    rf"\b(?:using|use|with|via)\s+({_EVERYDAY_LIBRARIES})\b(?!\s+(?:per|from|of)\b)",
    rf"\b({_EVERYDAY_LIBRARIES})\s+(?:data\s?frame|series|app|api|server|graphics|tensor)",
    r"\b(?:using|use|with)\s+the\s+`?([a-z_]\w+)`?\s+(?:library|package|module)\b",
)
_NOT_A_NAME = {"standard", "python", "builtin", "same", "right", "best", "stdlib", "std"}
_REFUSED = re.compile(
    r"\b(?:without|no|not|don.?t|never|avoid|instead of|like|remove|drop|replace|rid of)\b"
    r"[^.;,\n]{0,30}$",
    re.IGNORECASE,
)
_IMPORT = re.compile(
    r"^[ \t]*(?:from (\w+)[\w.]* import \S|import (\w+)[\w.]*(?: as \w+)?[ \t]*(?:$|[,;#]))", re.M
)
_FENCED = re.compile(r"```.*?(?:```|\Z)|\"\"\".*?\"\"\"|'''.*?'''", re.DOTALL)


def objection(request: str) -> str | None:
    """What to tell the person instead of starting work, if anything."""
    if len(request) > LONGEST_REQUEST:
        return say("request.long", length=len(request), limit=LONGEST_REQUEST)
    prose = _FENCED.sub(" ", request).strip()
    wants_python = re.search(r"(?<!this )(?<!from )(?<!not )\bpython\b", prose, re.IGNORECASE)
    languages = _named(_OTHER_LANGUAGE, prose)
    if re.search(r"\b(?:fix|debug|refactor|finish|complete|optimi[sz]e)\b", prose, re.IGNORECASE):
        languages += re.findall(rf"```({_LANGUAGES}|c|go|ts|sh)\n", request, re.IGNORECASE)
    if not wants_python and languages:
        return say("request.language", name=languages[0])
    libraries = _named(_OTHER_LIBRARY, prose)
    if not re.search(r"standard library|stdlib|(?:pure|plain) python", prose, re.IGNORECASE):
        imported = [first or second for first, second in _IMPORT.findall(request)]
        libraries += [name for name in imported if not _is_refused(name, prose)]
    for name in libraries:
        if name.lower() not in _AVAILABLE | _NOT_A_NAME:
            return say("request.library", name=name)
    return None


def _named(patterns: tuple[str, ...], prose: str) -> list[str]:
    return [
        match[1]
        for pattern in patterns
        for match in re.finditer(pattern, prose, re.IGNORECASE)
        if not _is_refused(match[1], prose)
    ]


def _is_refused(name: str, prose: str) -> bool:
    mentions = re.finditer(rf"\b{re.escape(name)}(?!\w)", prose, re.IGNORECASE)
    return any(_REFUSED.search(prose[max(m.start() - 50, 0) : m.start()]) for m in mentions)
