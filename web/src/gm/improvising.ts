import type { Blank, CampaignView, GmView } from "../api/types";
import type { Action, Field } from "../actions/command-lines";

// The GM's ways to make something up in mid-fight. They are aimed like any other action.

type Choices = Blank["choices"];

export const field = (
  kind: Blank["kind"],
  label: string,
  template: string,
  more?: Partial<Field>,
) =>
  ({ kind, label, template, default: "", least: null, most: null, choices: [], ...more }) as Field;

/** A choice that may be left out, and that is not asked if there is nothing to choose. */
const optional = (label: string, template: string, choices: Choices, more?: Partial<Field>) =>
  choices.length ? [field("choice", label, template, { choices, ...more })] : [];

const dice = (more?: Partial<Field>) => field("text", "Dice", "{}", { default: "2d6", ...more });
const rounds = (when: Field["when"]) => field("number", "Rounds", "rounds={}", { least: 1, when });

const types = (gm: GmView, more?: Partial<Field>) =>
  optional(
    "Type",
    "type={}",
    gm.damage_types.map((value) => ({ value, label: value })),
    more,
  );

export function severalAction(gm: GmView, ids: string[]): Action {
  const doing =
    (...verbs: string[]): Field["when"] =>
    (value) =>
      verbs.includes(value("Do"));
  const choices = ["Damage", "Heal", "Label"].map((label) => ({
    value: label.toLowerCase(),
    label,
  }));
  return {
    head: "gm:",
    label: "Several creatures",
    takes: "creature",
    several: true,
    targets: ids,
    blanks: [
      field("choice", "Do", "{}", { default: "damage", choices, leads: true }),
      dice({ when: doing("damage", "heal") }),
      ...types(gm, { when: doing("damage") }),
      field("text", "Words", "{}", { when: doing("label") }),
      rounds(doing("label")),
    ],
  };
}

/** With no map, the GM says whom it catches. */
export function blastAction(gm: GmView, ids: string[], onMap: boolean): Action {
  const statuses = gm.statuses.map(({ id, label }) => ({ value: id, label }));
  const radius = field("number", "Radius", "radius={}", { default: "1", least: 0 });
  return {
    head: "gm: blast",
    label: "Blast",
    ...(onMap ? { takes: "square" } : { takes: "creature", several: true, targets: ids }),
    blanks: [
      dice(),
      ...(onMap ? [radius] : []),
      ...types(gm),
      ...optional("Save", "save={}", gm.improvising.saves),
      field("number", "Difficulty", "difficulty={}", {
        default: "12",
        when: (value) => !!value("Save"),
      }),
      ...optional("Status", "status={}", statuses),
      rounds((value) => !!value("Status")),
    ],
  };
}

const creatures = (named: CampaignView["combatants"], teams: CampaignView["teams"]) => [
  ...teams
    .filter(({ id }) => !named[id])
    .map(({ id, name }) => ({ value: id, label: `All of ${name}` })),
  ...Object.entries(named).map(([value, { name }]) => ({ value, label: name })),
];

/** With no map: how far the chosen are from a creature or a team, or their cover against it. */
export function distanceAction(gm: GmView, { combatants, teams }: CampaignView): Action {
  const stating =
    (what: string): Field["when"] =>
    (value) =>
      value("Set") === what;
  const choices = creatures(combatants, teams);
  const party = choices.find(({ value }) => teams.some(({ id, party }) => party && id === value));
  return {
    head: "gm:",
    label: "Distance and cover",
    takes: "creature",
    several: true,
    targets: Object.keys(combatants),
    blanks: [
      field("choice", "Set", "{}", {
        default: "distance",
        choices: [
          { value: "distance", label: "Distance" },
          { value: "cover", label: "Cover" },
        ],
        leads: true,
      }),
      field("choice", "From", "{}", {
        default: (party ?? choices[0])?.value ?? "",
        choices,
        when: stating("distance"),
      }),
      field("number", "Range", "{}", { default: "5", least: 0, when: stating("distance") }),
      field("choice", "Cover", "{}", {
        default: "1",
        choices: gm.improvising.covers,
        when: stating("cover"),
      }),
      field("choice", "Against", "against={}", {
        choices: [{ value: "", label: "All enemies" }, ...choices],
        when: stating("cover"),
      }),
    ],
  };
}

export const bystanderAction = (onMap: boolean): Action => ({
  head: "gm: bystander",
  label: "Bystander",
  takes: onMap ? "square" : "nothing",
  blanks: [field("text", "Name", "{}", { default: "Bystander", leads: true })],
});

export const paintAction = (gm: GmView, drawnWalls: boolean): Action => ({
  head: "gm: paint",
  label: "Paint",
  takes: "square",
  block: true,
  blanks: [
    field("choice", "With", "{}", { default: "wall", choices: gm.improvising.paints }),
    rounds((value) => value("With") === "smoke"),
    ...(drawnWalls ? [field("flag", "Through drawn walls", "breach")] : []),
  ],
});
