"""The d100 house rule, with partial parries and dodges."""
