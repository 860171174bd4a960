import type { Question } from '../../../formats/questions.ts';
import type { Tongue } from '../../ui/phrasebook.ts';
import { useSay, useServices } from '../../ui/services.ts';

/** The bank's questions, known by their topics, are in English. An imported one is taken to be in the player's language. */
export function useTongueOf({ topic }: Question): Tongue {
  const services = useServices();
  return services.text.has(`quiz.topic.${topic}`) ? services.phrasebook.tongue('en') : services;
}

/** Names a topic: the bank's in the player's language, and an imported one as its file has it. */
export function useTopicName(): (topic: string | null) => string {
  const { text } = useServices();
  const say = useSay();
  return (topic) => {
    if (!topic) return say('quiz.no-topic');
    return text.has(`quiz.topic.${topic}`) ? say(`quiz.topic.${topic}`) : topic;
  };
}
