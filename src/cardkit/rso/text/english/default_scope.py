"""The scope of a phrase that stands alone, from which every other scope is made."""

from cardkit.rso.text.english.amounts import amount_words
from cardkit.rso.text.english.conditions import condition_words
from cardkit.rso.text.english.happenings import past_happening
from cardkit.rso.text.english.scope import Describers, Scope

ALONE = Scope(Describers(amount_words, condition_words, past_happening))
