"""Inventive problem solving with ARIZ and TRIZ. The Python modules are private; see docs/architecture.md."""

__version__ = "0.1.0"
