"""Make `grammars/words.npz`: a short vector for each common English word, from a pretrained encoder.

The encoder is sentence-transformers/all-MiniLM-L6-v2 (Apache 2.0). Only this command downloads it.
"""

from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_DIMENSIONS = 48
_LEVELS = 2.5  # whole steps to a standard deviation


def make_vectors(output: Path) -> None:
    """Each word is encoded alone, and its principal components are kept."""
    tokenizer, model = AutoTokenizer.from_pretrained(_MODEL), AutoModel.from_pretrained(_MODEL)
    words = sorted(word for word in tokenizer.get_vocab() if word.isascii() and word.isalpha() and len(word) > 1)
    batches = tokenizer(words, return_tensors="pt")["input_ids"].split(512)
    with torch.no_grad():
        encoded = torch.cat([model(batch).last_hidden_state.mean(dim=1) for batch in batches])
    encoded = torch.nn.functional.normalize(encoded)
    components = torch.linalg.svd(encoded - encoded.mean(dim=0), full_matrices=False).U[:, :_DIMENSIONS]
    vectors = (components / components.std() * _LEVELS).round().numpy().astype(np.int8)
    np.savez_compressed(output, names=np.frombuffer("\n".join(words).encode(), np.uint8), vectors=vectors)
