"""Decks dressed as people send them, for the property tests, the fuzzer and the benchmark."""

import csv
import io
from collections import Counter
from email.message import EmailMessage

import openpyxl

CARDS = ["{n} {c}", "{n}x {c}", "{c} x{n}", "{c} ×{n}", "{c} {n}枚", "≪{c}≫：{n}", "{n}《{c}》"]
CARDS += ["{n} copies of {c}", "{c}…{n}枚"]
BEFORE = ["", "", "", "- ", "・", "> ", "\u200e", "{row}. ", "[{row}] ", "#{row} ", "★"]
AFTER = ["", "", "", " （主力）", " ←お試し", " [Set 1]", " # new", "\u200b", " ★", " …強い"]
OPENINGS = [
    *([], [], ["Hi all,", ""], ["運営さま、お疲れ様です。", "", "次のデッキで出ます。"]),
    ["From: someone@example.com", "Subject: my 2 decks", "", "This is what I am playing:", ""],
]
CLOSINGS = [[], [], ["", "Cheers,", "Entrant"], ["※変更の可能性があります"], ["", "Total: 40"]]
CLOSINGS += [
    ["Deck size: 40"],
    ["", "On Monday, Cup <cup@example.com> wrote:", "> Reimu 4", "> 3 Kedama"],
]
SPARE_HEADINGS = ["Sideboard", "// maybeboard", "【予備】", "### Considering", "サイド（2枚）"]
SPARE_HEADINGS += ["Substitutes:", "# Backup", "Cards that I might swap in:"]
SPARES = {"Kedama": 1, "香霖堂": 1}


def name_of(card, rng):
    # One English name is two cards.
    english = card.id if card.name == "Hisoutensoku" else card.name
    return rng.choice([english, card.name_ja or english, f"{card.id} {card.name}"])


def lineup_lines(deck, rng):
    (leader, level), *others = levels = [
        (rng.choice([card.name, card.name_ja, card.short_names[0]]), n)
        for card, n in Counter(deck.characters).items()
    ]
    mixed = rng.sample(levels, len(levels))
    return rng.choice(
        [
            [rng.choice([", ", " / ", "：", " - "]).join(f"{name} {n}" for name, n in levels)],
            ["Characters", *(f"{n} {name}" for name, n in levels)],
            [*(f"Lv{n} {name}" for name, n in others), f"Leader Lv{level} {leader}"],
            [f"Leader: {leader}", "Characters: " + ", ".join(f"{c} {n}" for c, n in mixed)],
            ["　".join(f"{c}Lv{n} {'リーダー' if c == leader else 'サポート'}" for c, n in mixed)],
            [f"{c} x{n}{' (Leader)' if c == leader else ''}" for c, n in mixed],
            [f"Leader is {leader}", ", ".join(f"{c} {n}" for c, n in mixed)],
            [f"{c} {n}{' ★' if c == leader else ''}" for c, n in levels],
        ]
    )


def card_lines(deck, rng):
    form, before = rng.choice(CARDS), rng.choice(BEFORE)
    lines = []
    for row, (card, n) in enumerate(deck.cards.items(), 1):
        name = name_of(card, rng)
        name = card.id if {"≪", "《"} & set(form) and name.startswith(card.id) else name
        lines.append(before.format(row=row) + form.format(n=n, c=name) + rng.choice(AFTER))
    return lines


def spare_lines(rng):
    spares = ["", rng.choice(SPARE_HEADINGS), *(f"{n} {name}" for name, n in SPARES.items())]
    return rng.choice([[], spares])


def list_lines(deck, rng, sentence=""):
    lineup = [sentence.format(deck.lineup)] if sentence else lineup_lines(deck, rng)
    return [*lineup, *card_lines(deck, rng), *spare_lines(rng)]


def message(decks, rng):
    """The lines of a text with these decks."""
    label = rng.choice(["", "Player: Entrant {}", "デッキ名：「第{}案」", "**Idea no. {}**\n"])
    label = rng.choice([label, label, "Submitted by: Entrant {}", "エントリー名：参加者{}"])
    sentence = rng.choice(["", "", "", "", "I'm playing {}.", "Team: {}", "構成は{}です。"])
    lines = [*rng.choice(OPENINGS)]
    for number, deck in enumerate(decks, 1):
        lines += label.format(number).split("\n") if label else []
        lines += [*list_lines(deck, rng, sentence), ""]
    return lines[:-1] + rng.choice(CLOSINGS)


def table(decks, rng):
    """Rows with a card in each."""
    titles = rng.choice(
        [
            ["Player", "Qty", "Card", "Leader", "Board", "Notes", "No."],
            ["Owner", "How many", "Card", "Ldr", "Where", "Notes", "No."],
            ["プレイヤー名", "枚数", "カード名", "リーダー", "区分", "メモ", "#"],
        ]
    )
    order, tick = rng.sample(range(len(titles)), len(titles)), rng.choice("✓○x")
    rows = [titles]
    for number, deck in enumerate(decks, 1):
        listed = [
            (name_of(card, rng), n, card == deck.leader, "main")
            for card, n in deck.copies().items()
        ]
        listed += [(name, n, False, "side") for name, n in SPARES.items()]
        for name, n, leads, board in rng.sample(listed, len(listed)):
            note = rng.choice(["", "", "#1 pick", "fast, cheap"])
            rows.append(
                [f"Entrant {number}", n, name, tick if leads else "", board, note, len(rows)]
            )
    above = rng.choice([[], [["Winter Cup"], []], [["Season", 2012]]])
    return above + [[row[at] for at in order] for row in rows]


def form(decks, rng):
    """Rows with a deck in each."""
    rows = [["Timestamp", "Email Address", "What is your name?", "Lineup", "Paste your list"]]
    for number, deck in enumerate(decks, 1):
        cards = "\n".join([*card_lines(deck, rng), *spare_lines(rng)])
        address = f"entrant{number}@example.com"
        rows.append(["2027/01/09 10:00", address, f"Entrant {number}", deck.lineup, cards])
    return rows


def as_csv(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def as_workbook(sheets, change=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(data := io.BytesIO())
    return data.getvalue()


def as_mail(text, sender="entrant@example.com", **options):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = sender, "Entry"
    mail.set_content(text, **options)
    return mail


def dressed(decks, rng):
    """A suffix, and the bytes of a file that holds these decks in order."""
    kind = rng.choice([".txt", ".txt", ".txt", ".eml", ".csv", ".csv", ".xlsx"])
    if kind == ".txt":
        text = rng.choice(["\n", "\r\n"]).join(message(decks, rng))
        return kind, text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))
    if kind == ".eml":
        encoding = rng.choice(["base64", "quoted-printable"])
        return kind, bytes(as_mail("\n".join(message(decks, rng)), cte=encoding))
    rows = rng.choice([table, form])(decks, rng)
    if kind == ".csv":
        return kind, as_csv(rows, rng.choice(",;\t")).encode("utf-8-sig")
    return kind, as_workbook({"Entries": rows})
