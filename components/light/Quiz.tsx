import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/widgets';

export interface Question {
  picture: string;
  options: string[];
  answer: number;
  /** The book's own words. */
  whyHtml: string;
}

interface Props {
  /** The picture without a bug. */
  right: string;
  aspect: number;
  questions: Question[];
}

export default function Quiz({ right, aspect, questions }: Props): VNode {
  const [turns, setTurns] = useState(0);
  const [wipe, setWipe] = useState(100);
  /** For each question, the options tried, in order. */
  const [tries, setTries] = useState<number[][]>(questions.map(() => []));
  const current = turns % questions.length;
  const solved = (index: number): boolean => tries[index].includes(questions[index].answer);

  function status(): string {
    if (tries[current].length === 0) return turns > 0 ? `Picture ${current + 1}.` : '';
    if (!solved(current)) return 'Not that one. Drag the wipe to compare.';
    const score = tries.filter(([first], index) => first === questions[index].answer).length;
    return `Right. ${score} of ${tries.filter(({ length }) => length > 0).length} at the first try.`;
  }

  return (
    <>
      <div class="compared" style={`aspect-ratio: ${aspect}; --wipe: ${wipe}%`}>
        <img src={right} alt="The still life, shaded correctly." loading="lazy" />
        <span class="badge good">Right</span>
        <img
          key={current}
          class="broken"
          src={questions[current].picture}
          alt="The same, with the bug to be named."
          loading="lazy"
        />
      </div>
      <label>
        Wipe to compare
        <input
          type="range"
          min={0}
          max={100}
          value={wipe}
          autocomplete="off"
          onInput={({ currentTarget }) => setWipe(currentTarget.valueAsNumber)}
        />
      </label>
      <div class="questions">
        {questions.map(({ options, answer, whyHtml }, index) => (
          <section inert={index !== current} data-solved={solved(index) || undefined}>
            <p class="label">
              Picture {index + 1} of {questions.length}: what is wrong?
            </p>
            <div class="options">
              {options.map((words, option) => (
                <Button
                  aria-pressed={tries[index].includes(option)}
                  data-right={option === answer || undefined}
                  onClick={() => solved(index) || setTries(tries.with(index, [...tries[index], option]))}
                >
                  {words}
                </Button>
              ))}
            </div>
            <p class="why" dangerouslySetInnerHTML={{ __html: whyHtml }} />
          </section>
        ))}
      </div>
      <footer>
        <p role="status">{status()}</p>
        <Button class="primary" onClick={() => setTurns(turns + 1)}>
          Next picture
        </Button>
      </footer>
    </>
  );
}
