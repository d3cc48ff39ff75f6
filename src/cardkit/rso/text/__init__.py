"""Words made from data: card descriptions, the log, action labels and page templates."""
