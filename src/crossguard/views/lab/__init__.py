"""The Odds tab: pictures of the current pair's chances. Imported when the tab is first opened."""

from crossguard.views.lab.blows import d100_lab
from crossguard.views.lab.bouts import explore_lab

__all__ = ["d100_lab", "explore_lab"]
