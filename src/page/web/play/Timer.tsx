import { Timer as Shown, TimerOff } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { text } from "../text";
import { Button } from "../ui/controls";
import { kept, keptForTab } from "../ui/kept";
import { route } from "../ui/route";
import { puzzleKey, type Position } from "./game";

const MOST_REMEMBERED = 24;

type Times = [puzzle: string, seconds: number][];

const times = keptForTab<Times>(
  "times",
  [],
  (value): value is Times => Array.isArray(value) && value.every(Array.isArray),
);
const isHidden = kept("timer-hidden", false, (value) => typeof value === "boolean");

/** It counts the seconds for which the puzzle is in sight and unfinished. */
export function Timer({ puzzle, isRunning }: { puzzle: Position; isRunning: boolean }) {
  const t = text.value.play;
  const key = puzzleKey(puzzle);
  const seconds = () => times.value.find(([other]) => other === key)?.[1] ?? 0;
  useEffect(() => {
    const tick = () => {
      if (!isRunning || document.hidden || route.value !== "board") return;
      const others = times.value.filter(([other]) => other !== key).slice(0, MOST_REMEMBERED);
      times.value = [[key, seconds() + 1], ...others];
    };
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, [key, isRunning]);
  return (
    <span class="row tight">
      {!isHidden.value && (
        <span class="timer" role="timer">
          {Math.floor(seconds() / 60)}:{String(seconds() % 60).padStart(2, "0")}
        </span>
      )}
      <Button
        look="icon"
        icon={isHidden.value ? Shown : TimerOff}
        label={isHidden.value ? t.showTimer : t.hideTimer}
        onClick={() => (isHidden.value = !isHidden.value)}
      />
    </span>
  );
}
