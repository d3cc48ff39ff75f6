"""Playing many games on many cores. The result does not depend on how the work is split."""
