"""For `_pyodide.docstring`, which works out a signature at boot for each built-in method's help text."""


def get_cmeth_docstring(_method: object) -> str:
    return ""
