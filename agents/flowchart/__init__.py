"""The pipeline that walks a person through a questionnaire."""
