"""The base class of errors. It stands apart because the catalogues raise it too."""

from cardkit.core.text import Lang, Text, translate


class CardkitError(Exception):
    """The base of every error that input can cause."""

    @property
    def wording(self) -> Text:
        """What went wrong, in no language yet."""
        text: Text = self.args[0] if self.args else ""
        return text

    @property
    def message(self) -> str:
        """What went wrong, in English. It is also `str(error)`."""
        return self.message_in("en")

    def message_in(self, lang: Lang) -> str:
        """What went wrong, in this language."""
        return translate(self.wording, lang)

    def __str__(self) -> str:
        return self.message
