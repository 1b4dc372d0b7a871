"""The autopilot. It plays through inputs and commands, as a person does."""
