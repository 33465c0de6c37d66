"""What a scripted model says for a function, and for a command-line tool."""

RESEARCH = {
    "readings": ["Sum the even numbers"],
    "ambiguous": False,
    "interface": "def total(numbers)",
    "requirements": ["Odd numbers are left out"],
    "edge_cases": ["[] gives 0"],
}
AMBIGUOUS = RESEARCH | {"readings": ["Sum the even numbers", "Odd or even?"], "ambiguous": True}
RIGHT = """Here it is:
```python
def total(numbers):
    return sum(n for n in numbers if n % 2 == 0)

if __name__ == "__main__":
    print(total([2, 4]))
```"""
WRONG = "def total(numbers):\n    return sum(n for n in numbers)"
TESTS = """from main import total
def test_empty():
    assert total([]) == 0
def test_mixed():
    assert total([1, 2]) == 2
"""

TOOL = {
    "readings": ["Total a CSV column"],
    "ambiguous": False,
    "kind": "program",
    "interface": "main.py FILE prints the total and writes it to total.txt",
    "requirements": ["Adds up the column amount"],
    "edge_cases": ["No rows gives 0"],
    "assumptions": ["Amounts are whole numbers"],
    "left_out": ["Excel files"],
    "command": "python main.py data.csv",
    "example_files": [{"name": "data.csv", "content": "amount\n1\n2\n"}],
}
TOOL_CODE = """import csv, sys

def total(path):
    with open(path, newline="", encoding="utf-8-sig") as file:
        return sum(int(row["amount"]) for row in csv.DictReader(file))

if __name__ == "__main__":
    result = total(sys.argv[1])
    with sys.stdout:
        print(result)
    with open("total.txt", "w") as file:
        file.write(str(result))
"""
TOOL_TESTS = """def test_total(tmp_path):
    (tmp_path / "a.csv").write_text("amount\\n4\\n5\\n")
    result = run_main([tmp_path / "a.csv"])
    assert (result.returncode, result.stdout) == (0, "9\\n")
"""
