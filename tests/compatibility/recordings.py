"""Compares today's answers with those that a release gave.

Every expected value in this folder came from the release itself. A test that fails here shows a
change that would break users' files or programs, so mend the code and never the recording.
"""

import json
from pathlib import Path

FOLDER = Path(__file__).parent


def read_recording(path):
    return json.loads(path.read_text(encoding="utf-8"))


def recorded_part(answer, recorded):
    """Returns the answer with only the recorded fields, since a result may gain others."""
    if isinstance(answer, dict) and isinstance(recorded, dict):
        return {key: recorded_part(answer[key], recorded[key]) for key in recorded if key in answer}
    if isinstance(answer, list) and isinstance(recorded, list) and len(answer) == len(recorded):
        return list(map(recorded_part, answer, recorded))
    return answer
