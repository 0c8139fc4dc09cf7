"""The stages: their results, questions, rules, gates and report blocks. No I/O."""
