import { useSay, useServices } from '../../ui/services.ts';

/** Names a topic: the bank's in the player's language, and an imported one as its file has it. */
export function useTopicName(): (topic: string | null) => string {
  const { text } = useServices();
  const say = useSay();
  return (topic) => {
    if (!topic) return say('quiz.no-topic');
    return text.has(`quiz.topic.${topic}`) ? say(`quiz.topic.${topic}`) : topic;
  };
}
