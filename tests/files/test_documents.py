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
from storymatrix.game import limits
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
    text = read_file(SAMPLES / "formulas.pdf").text.replace(" ", "")
    assert "A=[[1/2,−3/4],[5,1]],B=[[2/3,10/7],[0,−1]]" in text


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
        ("<w:r><w:object/><w:t>4</w:t></w:r>", "?4"),
    ],
)
def test_word_is_read_as_it_is_seen(xml, text):
    document = docx.Document()
    document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w', 'm')}>{xml}</w:p>"))
    assert read_file(saved(document)).text.strip() == text


def test_a_gap_on_a_page_stays_in_its_column():
    rows = [" LMR", "U1 3", "D456"]
    words = [Box(c, 50 * j, 20 * i, 50 * j + 8, 20 * i + 12) for i, row in enumerate(rows) for j, c in enumerate(row)]
    assert page_text([word for word in words if word.text != " "], 0.7).splitlines()[1] == "U | 1 |  | 3"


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
