"""HTML in which users' text stays text."""

from collections.abc import Iterable, Mapping, Sequence


def escape(value: object) -> str:
    """Any value as text for an element or a quoted attribute."""
    import html  # only pages and notebooks pay for it

    return html.escape(str(value))


def table(rows: Iterable[Iterable[object]], titles: Sequence[str] = (), caption: str = "") -> str:
    """A table of plain values."""
    head = f"<caption>{escape(caption)}</caption>" if caption else ""
    head += f"<thead>{_row('th', titles)}</thead>" if titles else ""
    return f"<table>{head}<tbody>{''.join(_row('td', row) for row in rows)}</tbody></table>"


def _row(tag: str, cells: Iterable[object]) -> str:
    inner = "".join(f'<{tag} style="text-align:left">{escape(cell)}</{tag}>' for cell in cells)
    return f"<tr>{inner}</tr>"


def bars(title: str, counts: Mapping[str, int]) -> str:
    """A bar chart."""
    top = max([1, *counts.values()])
    rows = "".join(
        f'<span>{escape(label)}</span><span><i style="width:{85 * count / top:.0f}%"></i>'
        f" {count}</span>"
        for label, count in counts.items()
    )
    return (
        f'<figure><figcaption>{escape(title)}</figcaption><div class="bars">{rows}</div></figure>'
    )


def heat_map(
    title: str, names: Sequence[str], cells: Sequence[Sequence[tuple[float, str] | None]]
) -> str:
    """A square of shares with their labels: blue above a half, and orange below."""

    def cell(entry: tuple[float, str] | None) -> str:
        if entry is None:
            return "<td></td>"
        share, label = entry
        colour = f"hsl({215 if share > 0.5 else 25} 75% {97 - 70 * abs(share - 0.5):.0f}%)"
        return f'<td style="border: 2px solid #fff; background: {colour}">{escape(label)}</td>'

    rows = zip(names, cells, strict=True)
    body = "".join(
        f"<tr><th>{escape(name)}</th>{''.join(map(cell, row))}</tr>" for name, row in rows
    )
    head = _row("th", ["", *names])
    return f'<table class="heat"><caption>{escape(title)}</caption>{head}{body}</table>'


def page(title: str, body: str, style: str = "", lang: str = "en") -> str:
    """A whole page, which may load nothing and run nothing."""
    return f"""<!doctype html>
<html lang="{escape(lang)}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title><style>{_STYLE}{style}</style></head>
<body>{body}</body></html>
"""


_STYLE = """
@page { margin: 11mm }
body { font: 14px/1.3 system-ui, sans-serif; color: #111; background: #fff; max-width: 62em;
  margin: 1.5em auto; padding: 0 1em; overflow-wrap: anywhere }
@media print { body { font-size: 8pt; max-width: none; margin: 0; padding: 0 } }
h1 { margin: 0 } p { margin: .3em 0 }
table { border-collapse: collapse; width: 100%; margin-top: .7em }
td, th { padding: .1em .5em .1em 0; border-bottom: 1px solid #ddd; overflow-wrap: break-word }
th { border-color: #555 }
caption, figcaption { font-weight: bold; text-align: left }
.heat td { padding: .6em; print-color-adjust: exact } .heat th { text-align: left; border: 0 }
figure { margin: .7em 0 0; break-inside: avoid }
.bars { display: grid; grid-template-columns: fit-content(60%) 1fr; gap: 0 .5em }
.bars span:nth-child(even) { white-space: nowrap }
.bars i { display: inline-block; border-top: .75em solid #4a6fa5 }
"""
