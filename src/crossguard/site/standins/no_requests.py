"""For `urllib.request`, which brings http and email. segno's XML escaping imports it and never calls it."""
