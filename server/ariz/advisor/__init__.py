"""Gets a sound answer out of a model: the prompt, the cards that repair a failing question, and the work limit."""
