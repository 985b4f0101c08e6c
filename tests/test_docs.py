"""The manual's examples run, its links lead somewhere, and it names all that is public."""

import re
from pathlib import Path

import gofish
from gofish._rules.options import OPTIONS

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}


def test_the_example_runs(capsys):
    (code,) = re.findall(r"```python\n(.*?)```", PAGES[ROOT / "docs" / "python.md"], re.DOTALL)
    exec(code, {})
    assert re.fullmatch(r"\(\d,.*\)", capsys.readouterr().out.splitlines()[-1])


def test_every_link_leads_somewhere():
    for path, text in PAGES.items():
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = (path.parent / file).resolve() if file else path
            assert target.exists(), (path.name, file)
            headings = re.findall(r"^#+ (.*)", PAGES.get(target, ""), re.MULTILINE)
            assert not anchor or anchor in [
                heading.lower().replace(",", "").replace(" ", "-") for heading in headings
            ]


def test_all_that_is_public_is_in_the_manual():
    for name in (*gofish.__all__, *gofish.ai.__all__):
        assert re.search(rf"\b{name}\b", PAGES[ROOT / "docs" / "python.md"])
    assert all(f"`{name}`" in PAGES[ROOT / "docs" / "rules.md"] for name in OPTIONS)
    modules = [*(ROOT / "gofish").iterdir(), *(ROOT / "gofish" / "ai").iterdir()]
    assert {path.name for path in modules if not path.name.startswith("_")} == {"ai", "py.typed"}
