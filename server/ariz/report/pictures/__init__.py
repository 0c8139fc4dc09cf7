"""Figures as SVG."""

from ariz.core import figures


def draw(figure: figures.Figure) -> str:
    """A standalone picture. It has no ids and no style sheet, so any number can share a page."""
    from ariz.report.pictures import causes, functions, margins, trade_off, trends, windows

    match figure:
        case figures.TradeOffFigure():
            return trade_off.draw(figure)
        case figures.WindowsFigure():
            return windows.draw(figure)
        case figures.FunctionFigure():
            return functions.draw(figure)
        case figures.CauseFigure():
            return causes.draw(figure)
        case figures.MarginFigure():
            return margins.draw(figure)
        case figures.TrendFigure():
            return trends.draw(figure)
