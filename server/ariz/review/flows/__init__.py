"""The six flows. Each has `by_model`, which asks questions, and `by_team`, which reads what people entered."""
