"""Finds the numbers in a text, however they are written. Answers and arrow labels share it."""

import re
from dataclasses import dataclass
from decimal import Decimal

from flowcharts.answers.wording import plain, unstyled

# Stands where each number was, so that the words around it can be matched as a pattern.
SLOT = "\ue000"
CURRENCY_SIGNS = "$€£¥₹₩₽₺₪"

CARDINAL = (
    "(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    "|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|fou?r|fif|six|seven|eigh|nine)ty)"
)
_SCALE = "(?:hundred|thousand|million|billion)"
_NUMBER_WORD = f"(?:{CARDINAL}|{_SCALE})"
_RUN_TOGETHER = re.compile(rf"\b(?={CARDINAL}{{2}}\b)([a-z]+ty)(?=[a-z])")
_SPELLED = re.compile(
    rf"\b(?:(?<!half )an? (?={_SCALE}\b)|(?={CARDINAL}\b)|^(?={_SCALE}\b))"
    rf"({_NUMBER_WORD}(?:(?:[ -]| point |(?:(?<=hundred)|(?<=thousand)|(?<=illion)) and )"
    rf"{_NUMBER_WORD})*)\b"
)
_SCALES = {
    "dozen": 12,
    "hundred": 100,
    **dict.fromkeys(["k", "thousand", "grand"], 10**3),
    **dict.fromkeys(["lakh", "lakhs"], 10**5),
    **dict.fromkeys(["mil", "mn", "mio", "million"], 10**6),
    **dict.fromkeys(["crore", "crores"], 10**7),
    **dict.fromkeys(["bn", "billion"], 10**9),
    "trillion": 10**12,
}
_IDIOMS = [
    (re.compile(pattern), digits)
    for pattern, digits in [
        (r"\b(?:a )?half(?: a |[ -])dozen\b", "6"),
        (r"(?<![\w.,])(\d+) and (?:a|1) half\b", r"\1.5"),
        (r"(?<![\w.,])(\d+) and (?:a|1) quarter\b", r"\1.25"),
        (r"(?<![\w.,/])(\d+) 1/2(?![\d/])", r"\1.5"),
        (r"(?<![\w.,/])(\d+) 1/4(?![\d/])", r"\1.25"),
        (r"(?<![\w.,/])(\d+) 3/4(?![\d/])", r"\1.75"),
        (r"\b(?:an?|1) (hour|day|week|month|year) and a half\b", r"1.5 \1"),
        (r"^((?:about |around |just )?)an? (?=(?:hour|day|week|month|year)\W*$)", r"\g<1>1 "),
        (r"^((?:about |around |just )?)(?:a half|half(?: an?)?|1/2)\b(?! of| the)", r"\g<1>0.5"),
        (r"\ba dozen\b|^dozen\b", "12"),
        (r"\b(?:minus|negative) (?=\d)", "-"),
        (rf"(?<![\w ])-([{CURRENCY_SIGNS}])(?=\d)", r"\1-"),
    ]
]
_AMOUNT = re.compile(
    r"(?P<minus>(?:^|(?<=[(<>=~:$€£])|(?<=[^\d%] ))-)?"
    r"(?P<digits>\d{1,3}(?:[ '_]\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*|(?<![\w.])\.\d+)"
    rf"(?: ?(?P<scale>{'|'.join(_SCALES)})\b)?"
)
# After a currency sign, or as a capital, M is a million; otherwise it may be metres or minutes.
_MILLIONS = re.compile(rf"(?<=\d) ?M\b|(?:(?<=[{CURRENCY_SIGNS}])([\d.,-]+))m\b")
_BILLIONS = re.compile(rf"(?<=[{CURRENCY_SIGNS}])([\d.,-]+)[bB]\b")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?|[1-9]\d?(?:,\d\d)+,\d{3}(?:\.\d+)?")
_GROUPED_BY_DOTS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?")


@dataclass(frozen=True)
class Amount:
    """`readings` is empty for "1.2.3", and has two for "1.200", the English one first."""

    readings: tuple[Decimal, ...]
    scale: int = 1


def find_amounts(typed: str) -> tuple[str, list[Amount]]:
    """The plain text with `SLOT` for each number, and the numbers."""
    text = _MILLIONS.sub(r"\1 million", unstyled(typed))
    text = in_digits(plain(_BILLIONS.sub(r"\1 billion", text)).replace(SLOT, "?"))
    for idiom, digits in _IDIOMS:
        text = idiom.sub(digits, text)
    return _AMOUNT.sub(SLOT, text), [_amount(found) for found in _AMOUNT.finditer(text)]


def in_digits(text: str) -> str:
    """Plain text with its number words as digits."""
    return _SPELLED.sub(_spelled_in_digits, _RUN_TOGETHER.sub(r"\1 ", text))


def json_number(number: Decimal | float) -> int | float:
    return int(number) if number == int(number) else float(number)


def _spelled_in_digits(found: re.Match[str]) -> str:
    from text_to_num import alpha2digit

    spelled = found[1]
    if spelled.count("hundred") > 1 and not re.search("thousand|illion", spelled):
        # The library reads "one hundred and two hundred" as 102 and 100.
        return " and ".join(alpha2digit(part, "en", 0) for part in spelled.split(" and "))
    if scaled := re.fullmatch(rf"(.+ point .+) ({_SCALE})", spelled):
        return f"{alpha2digit(scaled[1], 'en', 0)} {scaled[2]}"
    # "two fifty" must not become "2 50" and then pass for digits in groups.
    return re.sub(r"(?<=\d) (?=\d)", ", ", alpha2digit(spelled, "en", 0))


def _amount(found: re.Match[str]) -> Amount:
    scale = _SCALES.get(found["scale"], 1)
    factor = -scale if found["minus"] else scale
    readings = _readings(re.sub("[ '_]", "", found["digits"]))
    return Amount(tuple(Decimal(reading) * factor for reading in readings), scale)


def _readings(digits: str) -> tuple[str, ...]:
    if _GROUPED.fullmatch(digits):
        return (digits.replace(",", ""),)
    if _GROUPED_BY_DOTS.fullmatch(digits):
        grouped = digits.replace(".", "").replace(",", ".")
        return (digits, grouped) if re.fullmatch(r"\d+\.\d+", digits) else (grouped,)
    decimal = digits.replace(",", ".")
    return (decimal,) if decimal.count(".") <= 1 else ()
