"""Let a student's function take the place of a step, whatever form its result has.

After ``kmeans.mean = my_mean``, the module holds a `Replacement`, which gives each
result the form that the book's step declares: lists become arrays. Assigning the
book's step again leaves no trace.
"""

import inspect
import sys
from collections.abc import Callable, Iterator
from functools import update_wrapper
from types import ModuleType
from typing import Any, get_args, get_origin

import numpy as np
from numpy.typing import NDArray

from lib._support.types import Floats, Indices

DTYPES: dict[Any, type] = {Floats: float, Indices: np.intp, NDArray[np.bool_]: bool}


def allow_replacing(module: str) -> None:
    """Make the functions of the module with this name replaceable."""
    sys.modules[module].__class__ = _StepModule


def is_replaced(step: str) -> bool:
    """Whether a student's function stands in for a step such as "kmeans.mean"."""
    module, name = step.split(".")
    return isinstance(getattr(sys.modules[f"lib.{module}"], name), Replacement)


class Replacement:
    """A student's function in the place of the ``original`` step."""

    def __init__(self, function: Callable[..., Any], original: Any) -> None:
        update_wrapper(self, function, updated=())
        self.function, self.original = function, original
        self._form = inspect.signature(original).return_annotation

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """The function's result, in the form of the original's."""
        return self._in_form(self.function(*args, **kwargs), self._form)

    def _in_form(self, result: Any, form: Any) -> Any:
        try:
            if get_origin(form) is Iterator:
                return (self._in_form(state, *get_args(form)) for state in result)
            return _converted(result, form)
        except (TypeError, ValueError) as error:
            step = f"{self.original.__module__}.{self.original.__name__}"
            raise TypeError(
                f"The result of your {step.removeprefix('lib.')} does not have the "
                f"form of the book's: {error}"
            ) from None


class _StepModule(ModuleType):
    def __setattr__(self, name: str, value: Any) -> None:
        current = vars(self).get(name)
        original = current.original if isinstance(current, Replacement) else current
        is_step = inspect.isfunction(original) and original.__module__ == self.__name__
        is_back = value is original or (
            isinstance(value, Replacement) and value.original is original
        )
        if is_step and callable(value) and not is_back:
            value = Replacement(value, original)
        super().__setattr__(name, value)


def _converted(value: Any, form: Any) -> Any:
    """The value as the annotation ``form`` describes it. Sparse data stay sparse."""
    kind, parts = get_origin(form), get_args(form)
    if value is None and form is not None:  # NumPy would read it as NaN
        raise TypeError("it is None. Is a return missing?")
    if form in DTYPES:
        return value if hasattr(value, "tocsr") else np.asarray(value, DTYPES[form])
    if kind is list:
        return [_converted(each, *parts) for each in value]
    if kind is tuple:
        if len(value := tuple(value)) != len(parts):
            raise ValueError(f"it has {len(value)} parts, not {len(parts)}.")
        return tuple(map(_converted, value, parts))
    if hasattr(form, "_fields"):  # a named tuple
        fields = tuple(form.__annotations__.values())
        return form(*_converted(value, tuple.__class_getitem__(fields)))
    if form in (float, int) or hasattr(form, "tocsr"):
        return form(value)
    return value
