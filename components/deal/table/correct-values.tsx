"use client";
import { type FormEvent, useState } from "react";
import { Button, Field, Select, SendStatus, useDraft, useSend } from "@/components/ui";
import { textOf } from "@/lib/features/deals/table/filters";
import type { Column, TableRow } from "@/lib/features/deals/table/table-view";
import { answerTo } from "../slots/ask-control";

interface CorrectValuesProps {
  stepId: string;
  item: string;
  columns: Column[];
  row: TableRow;
}

/** The values that one step collects. Only those that the person changes are sent, since the agent cannot change them back. */
export function CorrectValues({ stepId, item, columns, row }: CorrectValuesProps) {
  const [typed, setTyped, dropTyped] = useDraft<Record<string, string>>(`${stepId} ${row.item} values`, {});
  const [isSaved, setSaved] = useState(false);
  const tap = useSend();
  const values = columns.flatMap(({ name, ask, step_id }) => {
    const stored = textOf(row.cells[name]);
    return ask && step_id === stepId
      ? { name, ask, stored, now: typed[name] ?? stored, path: `values.${ask.name}` }
      : [];
  });
  const changed = values.filter(({ now, stored }) => now !== stored);

  async function save(event: FormEvent) {
    event.preventDefault();
    const given = changed.map(({ ask, now }) => [ask.name, now.trim() ? answerTo(ask, now) : null]);
    if (!(await tap.send(`/steps/${stepId}/values`, { item, values: Object.fromEntries(given) }))) return;
    dropTyped();
    setSaved(true);
  }

  return (
    <form onSubmit={save} className="flex flex-col gap-3">
      <div className="grid grid-cols-2 items-end gap-3">
        {values.map(({ name, ask: { kind, label, options }, now, path }) => {
          const onChange = ({ target }: { target: { value: string } }) => setTyped({ ...typed, [name]: target.value });
          const control = { label, name: path, value: now, error: tap.faultAt(path), onChange };
          if (kind === "number") return <Field key={name} {...control} type="number" step="any" />;
          if (kind !== "yes_no" && kind !== "choice") {
            return (
              <div key={name} className="col-span-2">
                <Field {...control} />
              </div>
            );
          }
          return (
            <Select key={name} {...control}>
              <option value="">Not known</option>
              {(options ?? ["Yes", "No"]).map((option) => (
                <option key={option}>{option}</option>
              ))}
            </Select>
          );
        })}
      </div>
      <SendStatus of={tap} fields={values.map(({ path }) => path)} />
      {changed.length > 0 && (
        <Button type="submit" variant="primary" wide busy={tap.busy}>
          Save
        </Button>
      )}
      <p role="status" className="text-sm text-soft empty:hidden">
        {isSaved && changed.length === 0 && "Saved. The agent cannot change what you have set."}
      </p>
    </form>
  );
}
