"""Rakutan's terms, for the look-up in `play`."""

from cardkit import rakutan
from cardkit.cli.shared.glossary import Term


def glossary(options: rakutan.Options) -> tuple[Term, ...]:
    """The terms, as they apply under these options."""
    retaken = "each failed course" if options.retake_all else "one failed course"
    return (
        Term(
            "score",
            (),
            "the credits of your passed courses, plus the specialist bonus and credit maniac. The"
            " highest score wins.",
        ),
        Term("credits", ("単位",), "what a course adds to the score of the player who passes it."),
        Term(
            "attempt",
            ("course", "授業"),
            "you name a course in the market and put effort cards face down. It is passed if they"
            " cover its cost and reach the pass mark. The cards are discarded either way.",
        ),
        Term(
            "effort",
            ("努力",),
            "the cards in your hand. Each gives points, and attendance, assignments or exams.",
        ),
        Term(
            "cost",
            ("attendance", "assignments", "exams", "出席", "課題", "試験"),
            "how much of each of the three types of effort a course needs.",
        ),
        Term(
            "pass mark",
            ("points",),
            f"the points on the effort cards of an attempt must add up to {options.pass_mark}.",
        ),
        Term(
            "chip",
            ("helper", "help"),
            "a player who helps with an attempt puts down cards too. If it passes, their chip goes"
            " on the course, which then counts for their bonuses but gives them no credits.",
        ),
        Term(
            "department", ("学科",), "what a player studies. It decides which courses are theirs."
        ),
        Term("general", (), "the class of the courses that belong to no department."),
        Term(
            "required",
            ("選択必修",),
            "a class of course. Each department has two, and some belong to two departments.",
        ),
        Term("specialist", ("専門科目",), "a class of course. Each department has two of its own."),
        Term("research", (), "a course of the second term that counts for no bonus."),
        Term("retake", (), f"passing this course makes {retaken} of yours count as passed."),
        Term(
            "specialist bonus",
            ("bonus",),
            "for your department's courses. One specialist course gives 5 for each required course,"
            " and two give 5 more than that. At most two required courses count.",
        ),
        Term(
            "credit maniac",
            ("maniac",),
            "5 for having all of a general course, another department's specialist course and a"
            " required course that is not yours.",
        ),
        Term(
            "market",
            ("draw", "take"),
            "the four effort cards and four courses that lie face up. A turn is one attempt or two"
            " draws, each from the effort market or the deck.",
        ),
        Term("event", ("イベント",), "a card that takes effect when drawn, and uses up that draw."),
        Term(
            "term",
            (),
            "the game has two. Each ends when the effort cards or the courses run out. The second"
            " adds more courses, and shuffles the discards back in.",
        ),
    )
