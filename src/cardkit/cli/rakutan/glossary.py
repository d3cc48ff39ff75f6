"""Rakutan's terms, for the look-up in `play`."""

from cardkit import rakutan
from cardkit.cli.shared.glossary import Term
from cardkit.core.messages import msg, term


def glossary(options: rakutan.Options) -> tuple[Term, ...]:
    """The terms, as they apply under these options."""
    retaken = (
        msg("passing this course makes each failed course of yours count as passed.")
        if options.retake_all
        else msg("passing this course makes one failed course of yours count as passed.")
    )
    return (
        Term(
            term("Rakutan glossary", "score"),
            (),
            msg(
                "the credits of your passed courses, plus the specialist bonus and credit maniac."
                " The highest score wins."
            ),
        ),
        Term(
            term("Rakutan glossary", "credits"),
            ("単位",),
            msg("what a course adds to the score of the player who passes it."),
        ),
        Term(
            term("Rakutan glossary", "attempt"),
            ("course", "授業"),
            msg(
                "you name a course in the market and put effort cards face down. It is passed if"
                " they cover its cost and reach the pass mark. The cards are discarded either way."
            ),
        ),
        Term(
            term("Rakutan glossary", "effort"),
            ("努力",),
            msg("the cards in your hand. Each gives points, and attendance, assignments or exams."),
        ),
        Term(
            term("Rakutan glossary", "cost"),
            ("attendance", "assignments", "exams", "出席", "課題", "試験"),
            msg("how much of each of the three types of effort a course needs."),
        ),
        Term(
            term("Rakutan glossary", "pass mark"),
            ("points",),
            msg(
                "the points on the effort cards of an attempt must add up to {mark}.",
                mark=options.pass_mark,
            ),
        ),
        Term(
            term("Rakutan glossary", "chip"),
            ("helper", "help"),
            msg(
                "a player who helps with an attempt puts down cards too. If it passes, their chip"
                " goes on the course, which then counts for their bonuses but gives them no"
                " credits."
            ),
        ),
        Term(
            term("Rakutan glossary", "department"),
            ("学科",),
            msg("what a player studies. It decides which courses are theirs."),
        ),
        Term(
            term("Rakutan glossary", "general"),
            (),
            msg("the class of the courses that belong to no department."),
        ),
        Term(
            term("Rakutan glossary", "required"),
            ("選択必修",),
            msg("a class of course. Each department has two, and some belong to two departments."),
        ),
        Term(
            term("Rakutan glossary", "specialist"),
            ("専門科目",),
            msg("a class of course. Each department has two of its own."),
        ),
        Term(
            term("Rakutan glossary", "research"),
            (),
            msg("a course of the second term that counts for no bonus."),
        ),
        Term(term("Rakutan glossary", "retake"), (), retaken),
        Term(
            term("Rakutan glossary", "specialist bonus"),
            ("bonus",),
            msg(
                "for your department's courses. One specialist course gives 5 for each required"
                " course, and two give 5 more than that. At most two required courses count."
            ),
        ),
        Term(
            term("Rakutan glossary", "credit maniac"),
            ("maniac",),
            msg(
                "5 for having all of a general course, another department's specialist course and"
                " a required course that is not yours."
            ),
        ),
        Term(
            term("Rakutan glossary", "market"),
            ("draw", "take"),
            msg(
                "the four effort cards and four courses that lie face up. A turn is one attempt"
                " or two draws, each from the effort market or the deck."
            ),
        ),
        Term(
            term("Rakutan glossary", "event"),
            ("イベント",),
            msg("a card that takes effect when drawn, and uses up that draw."),
        ),
        Term(
            term("Rakutan glossary", "term"),
            (),
            msg(
                "the game has two. Each ends when the effort cards or the courses run out. The"
                " second adds more courses, and shuffles the discards back in."
            ),
        ),
    )
