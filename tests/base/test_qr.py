from xml.etree import ElementTree

from euchre_league.base.qr import qr
from tests.support.qr import read_qr_code


def test_a_qr_code_reads_back_as_its_link_and_its_label_stays_text():
    link = "https://euchre.example.org/k/a1.B2-c3_d4/"
    drawing = qr(link, '"><b>Ana')
    assert read_qr_code(drawing) == link
    assert ElementTree.fromstring(drawing).get("aria-label") == '"><b>Ana'
