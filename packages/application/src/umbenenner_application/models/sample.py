"""A request that holds nobody's document."""

from umbenenner_application.settings.keys import Settings
from umbenenner_domain.model.prompt import SAMPLE_LETTER, Prompt, instructions_for, prompt_for


def sample_prompt(settings: Settings) -> Prompt:
    instructions = instructions_for(settings.owner_names, settings.ai_title_language, settings.ai_instructions)
    return prompt_for(instructions, SAMPLE_LETTER)
