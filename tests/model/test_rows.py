from typing import NamedTuple

from hypothesis import given
from hypothesis import strategies as st

from rrtui.model.rows import Rows


class Item(NamedTuple):
    id: int
    value: int


def by_value(item):
    return (item.value,)


@given(st.lists(st.tuples(st.integers(1, 12).map(lambda n: n * 50), st.none() | st.integers(0, 3)), max_size=60))
def test_rows_behave_like_a_dict_and_know_what_changed(edits):
    rows, model = Rows(), {}
    for id, value in edits:
        before, was = rows, model.pop(id, None)
        if value is None:
            rows = rows.drop(id)
        else:
            model[id] = Item(id, value)
            rows = rows.put(model[id])
        assert list(rows) == sorted(model.values())
        assert rows.where(by_value, 1) == sorted(item for item in model.values() if item.value == 1)
        assert list(rows.changes_since(before)) == ([(was, model.get(id))] if was or id in model else [])
        assert before.get(id) == was
