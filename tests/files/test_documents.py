"""PDF, Word and pictures. The samples were made by other programs, with make_samples.sh."""

import io
import random
from fractions import Fraction
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

import docx
import pypdfium2
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image

from storymatrix import choose, read_file
from storymatrix.game import TooLargeError, limits
from storymatrix.reading.files.formulas import with_fractions
from storymatrix.reading.files.layout import Box, page_text

SAMPLES = Path(__file__).parent / "samples"
DOCUMENTS = ["chromium.pdf", "libreoffice.pdf", "pdftex.pdf", "libreoffice.docx", "pandoc.docx", "libreoffice.xlsx"]
needs_ocr = pytest.mark.skipif(not find_spec("rapidocr"), reason="the ocr extra is not installed")


def assert_is_the_sample(game):
    assert game.strategies == (("Stay in", "Go out"), ("Left", "Middle", "Far right"))
    assert [[cell[0] for cell in row] for row in game.payoffs] == [[3, Fraction(-1, 2), 12], [-2, 4, -6]]


def saved(thing, *arguments):
    thing.save(file := io.BytesIO(), *arguments)
    return file.getvalue()


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_document_gives_its_game_whatever_its_name(name):
    reading = read_file((SAMPLES / name).read_bytes())
    assert_is_the_sample(reading.game)
    assert name.endswith(".xlsx") or (reading.game.players == ("Ann", "Bob") and "payoffs to Ann" in reading.text)


def test_a_page_in_two_columns_is_read_a_column_at_a_time():
    reading = read_file(SAMPLES / "two-columns.pdf")
    assert_is_the_sample(reading.game)
    assert reading.text.index("analysis") < reading.text.index("value of the game") < reading.text.index("Write your")


def test_stacked_fractions_and_tall_brackets_are_put_on_one_line():
    cells = [",".join(map(str, cell)) for row in read_file(SAMPLES / "formulas.pdf").game.payoffs for cell in row]
    assert cells == ["1/2,2/3", "-3/4,10/7", "5,0", "1,-1"]


def page_of(name, number):
    document = pypdfium2.PdfDocument.new()
    document.import_pages(pypdfium2.PdfDocument(SAMPLES / name), [number])
    return saved(document)


@pytest.mark.parametrize(
    ("data", "payoffs"),
    [
        pytest.param(page_of("awkward.pdf", 0), "3 5 1 2 4 0", id="underlined"),
        pytest.param(page_of("awkward.pdf", 1), "3/2 -7/3 4 2", id="mixed numbers"),
        pytest.param(page_of("awkward.pdf", 2), "1/2 0 1 2", id="pairs in tall brackets"),
        pytest.param(page_of("awkward.pdf", 3), None, id="a gap in every row"),
        pytest.param(page_of("awkward.pdf", 4), None, id="transposed"),
        pytest.param(page_of("awkward.pdf", 5), None, id="sideways"),
        pytest.param(SAMPLES / "matrix.docx", "3/2 -3 4 2", id="Word's matrix"),
        pytest.param(SAMPLES / "matrix.pdf", "3/2 -3 4 2", id="stretched brackets"),
        pytest.param(SAMPLES / "factor.docx", None, id="a factor in Word"),
        pytest.param(SAMPLES / "factor.pdf", None, id="a factor on a page"),
    ],
)
def test_awkward_mathematics_gives_its_game_or_none(data, payoffs):
    game = read_file(data).game
    assert (game and " ".join(str(cell[0]) for row in game.payoffs for cell in row)) == payoffs


def test_the_labels_of_a_list_in_word_are_kept():
    assert "(a) Find the value of the game.\n(b) Is the game fair?" in read_file(SAMPLES / "pandoc.docx").text


@pytest.mark.parametrize(
    ("xml", "text"),
    [
        ("<w:del><w:r><w:delText>3</w:delText></w:r></w:del><w:ins><w:r><w:t>4</w:t></w:r></w:ins>", "4"),
        ("<w:r><w:rPr><w:vanish/></w:rPr><w:t>1</w:t></w:r><w:r><w:t>4</w:t></w:r>", "4"),
        ('<w:r><w:sym w:font="Symbol" w:char="F02D"/><w:t>4</w:t></w:r>', "-4"),
        ("<w:r><w:noBreakHyphen/><w:t>4</w:t></w:r>", "-4"),
        ('<w:r><w:t>2</w:t></w:r><w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>3</w:t></w:r>', "2^3"),
        ("<m:oMath><m:t>2</m:t><m:f><m:num><m:t>1</m:t></m:num><m:den><m:t>3</m:t></m:den></m:f></m:oMath>", "2 1/3"),
        ("<w:r><w:object/><w:t>4</w:t></w:r>", "\ufffd4"),
    ],
)
def test_word_is_read_as_it_is_seen(xml, text):
    document = docx.Document()
    document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w', 'm')}>{xml}</w:p>"))
    assert read_file(saved(document)).text.strip() == text


@pytest.mark.parametrize("last", ["D456", "D 56", "D4 6"])
def test_a_gap_on_a_page_stays_in_its_column(last):
    rows = [" LMR", "U1 3", last]
    words = [Box(c, 50 * j, 20 * i, 50 * j + 8, 20 * i + 12) for i, row in enumerate(rows) for j, c in enumerate(row)]
    assert page_text([word for word in words if word.text != " "]).splitlines()[1] == "U | 1 |  | 3"


@pytest.mark.parametrize(
    ("label", "text"),
    [([Box("U", 0, 6, 8, 18)], "U 1/2 3/4\n"), ([Box("U", 0, 0, 8, 12)], "U | 1 | 3\n | 2 | 4\n"), ([], "? ?\n")],
    ids=["fractions", "underlined", "either"],
)
def test_short_rules_between_rows_that_are_drawn_one_after_the_other(label, text):
    words = [Box(c, x, y, x + 8, y + 12) for c, x, y in [("1", 50, 0), ("3", 90, 0), ("2", 50, 12), ("4", 90, 12)]]
    assert page_text(with_fractions(label + words, [Box("", x, 12, x + 8, 12) for x in (50, 90)])) == text


def test_a_power_stays_on_the_line_of_a_shorter_base():
    assert page_text([Box("D", 0, 0, 9, 11), Box("2", 50, 3, 56, 11), Box("3", 56, 0, 60, 5)]) == "D 2^3\n"


def test_scattered_words_cannot_make_a_huge_table():
    words = [Box("1", 50 * j, 20 * i, 50 * j + 8, 20 * i + 12) for i in range(500) for j in (2 * i, 2 * i + 1)]
    with pytest.raises(TooLargeError, match="cells"):
        page_text(words)


@needs_ocr
@pytest.mark.parametrize("format", ["PNG", "JPEG", "PDF"])
def test_a_picture_is_never_solved_until_it_is_confirmed(format):
    reading = read_file(saved(Image.open(SAMPLES / "chromium.png").convert("RGB"), format))
    assert reading.game is None and reading.recognised and "Ann and Bob" in reading.text
    assert reading.draft.payoffs[0][0] == (None, None) and "12" not in reading.script
    assert_is_the_sample(choose(reading, 1).game)


def test_the_text_that_a_scanner_put_over_its_picture_is_not_trusted():
    document = pypdfium2.PdfDocument(SAMPLES / "chromium.pdf")
    page, picture = document[0], pypdfium2.PdfImage.new(document)
    picture.set_bitmap(pypdfium2.PdfBitmap.from_pil(Image.new("RGB", (8, 8), "white")))
    picture.set_matrix(pypdfium2.PdfMatrix().scale(*page.get_size()))
    page.insert_obj(picture)
    page.gen_content()
    reading = read_file(saved(document))
    assert reading.game is None and reading.recognised and len(reading.choices) == 1


def test_without_the_extra_a_picture_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr("storymatrix.reading.files.picture.find_spec", lambda name: None)
    assert "[ocr]" in read_file(SAMPLES / "chromium.png").problems[0].suggestion


def archive(name):
    with ZipFile(file := io.BytesIO(), "w") as zipped:
        zipped.writestr(name, "x")
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.pdf", (SAMPLES / "encrypted.pdf").read_bytes(), "encrypted"),
        ("a.xlsx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        ("a.xls", b"\xd0\xcf\x11\xe0", "save it as"),
        ("a.odt", archive("content.xml"), "save it as"),
        ("a.docx", archive("word/document.xml"), "damaged"),
        ("a.pdf", b"<html>Please sign in</html>", "no .pdf file"),
        ("a.txt", bytes(range(256)) * 4, "not text"),
        *((name, (SAMPLES / name).read_bytes()[:900], "damaged") for name in [*DOCUMENTS, "chromium.png"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_opened_names_the_cause(name, data, cause):
    with pytest.raises(ValueError, match=cause):
        read_file(data, name=name)


@pytest.mark.parametrize("name", DOCUMENTS)
def test_damage_anywhere_raises_only_the_documented_error(name):
    chance, whole = random.Random(name), (SAMPLES / name).read_bytes()
    for _ in range(8):
        at = chance.randrange(10, len(whole))
        try:
            reading = read_file(whole[:at] + chance.randbytes(20) + whole[at + 20 :])
        except ValueError as error:
            assert "damaged" in str(error) or "not read" in str(error)
        else:
            assert reading.problems or reading.game.shape == (2, 3)


def test_documents_past_a_limit():
    pages = pypdfium2.PdfDocument.new()
    for _ in range(limits.MAX_PDF_PAGES + 1):
        pages.new_page(100, 100)
    for data, what in [(saved(pages), "pages"), (saved(Image.new("1", (6000, 6000)), "PNG"), "pixels")]:
        (problem,) = read_file(data).problems
        assert problem.code == "too-large" and what in problem.message


def test_an_absent_file(tmp_path):
    with pytest.raises(FileNotFoundError):
        read_file(tmp_path / "absent.csv")
