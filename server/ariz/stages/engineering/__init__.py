"""The five stages that only the `engineering` method has."""
