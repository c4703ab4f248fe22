"""A subgroup that is renamed keeps its prizes."""

from dataclasses import replace
from datetime import datetime

from rrtui.actions.consequences import consequence
from rrtui.actions.done import Done
from rrtui.model.tournament import Tournament


@consequence()
def follow_renamed_subgroups(done: Done, before: Tournament, after: Tournament, now: datetime) -> Done:
    old, new = before.listing.subgroups, after.listing.subgroups
    if old is new or len(old) != len(new) or not after.placing.prizes:
        return done
    kept = {each.name for each in new}
    renamed = {was.name: each.name for was, each in zip(old, new, strict=True) if was.name not in kept}
    prizes = tuple(replace(each, subgroup=renamed.get(each.subgroup, each.subgroup)) for each in after.placing.prizes)
    changed = replace(after, placing=replace(after.placing, prizes=prizes))
    return replace(done, event=done.event.with_tournament(changed))
