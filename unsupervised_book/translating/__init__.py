"""Further languages: finding the passages, and renewing a catalogue."""
