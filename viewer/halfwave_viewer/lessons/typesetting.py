"""Conversion of Markdown and LaTeX to sanitized HTML and MathML, without scripts or external resources."""

import re
from typing import Any

import nh3
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

HTML_TAGS = "a blockquote br code div em h1 h2 h3 hr li ol p pre span strong ul"
MATHML_TAGS = (
    "math merror mfrac mi mn mo mover mpadded mphantom mroot mrow mspace msqrt mstyle msub msubsup msup "
    "mtable mtd mtext mtr munder munderover"
)
MATHML_ATTRIBUTES = (
    "accent display displaystyle fence form linethickness lspace mathvariant rspace stretchy width"
)
TRAILING_PUNCTUATION_PATTERN = re.compile(r"</math></span>([.,:;?!)]+)")


def render_markdown(text: str) -> str:
    markdown = MarkdownIt("commonmark", {"html": False}).disable("image")
    markdown.use(dollarmath_plugin, allow_digits=False, allow_labels=False, renderer=_render_formula)
    _check_formulas(markdown.parse(text))
    # Move punctuation after a formula into its span, so that the browser cannot break the line before it.
    html = TRAILING_PUNCTUATION_PATTERN.sub(r"</math>\1</span>", markdown.render(text))
    # A formula's \text and \href pass through the converter unescaped, so the output is sanitized.
    return nh3.clean(
        html,
        tags=set(f"{HTML_TAGS} {MATHML_TAGS}".split()),
        attributes={"a": {"href"}} | {tag: set(MATHML_ATTRIBUTES.split()) for tag in MATHML_TAGS.split()},
        set_tag_attribute_values={"a": {"target": "_blank"}},
        url_schemes={"http", "https"},
    )


def _check_formulas(blocks: list[Token]) -> None:
    """Raise a ValueError with the line number of the first formula that the converter rejects."""
    for block in blocks:
        line = block.map[0] + 1 if block.map else 0
        for token in block.children or [block]:
            try:
                if token.type.startswith("math"):
                    convert(token.content)
            except Exception as error:  # the converter's errors have no common base
                formula = " ".join(token.content.split())
                raise ValueError(f"on line {line}, the formula ${formula:.60}$ cannot be typeset") from error
            line += token.content.count("\n") + token.type.endswith("break")


def _render_formula(latex: str, options: dict[str, Any]) -> str:
    return convert(latex, display="block" if options["display_mode"] else "inline")
