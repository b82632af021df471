<!-- @component Who is in the fight, team by team. -->
<script lang="ts">
  import { EyeOff, Plus, TriangleAlert, X } from "@lucide/svelte";
  import { onMount } from "svelte";
  import { notices } from "../../ui/notices.svelte";
  import { Typing } from "../../browser/autosave";
  import EditorToken from "./EditorToken.svelte";
  import { getEditing } from "../editing.svelte";
  import { asId, renamed as renamedIn } from "../references";
  import CreatureForm from "./CreatureForm.svelte";
  import TeamMorale from "./TeamMorale.svelte";

  const editing = getEditing();
  const { teams, party, pieces, order, morale } = $derived(editing.draft);

  const typing = new Typing(`${editing.routes.id} ${editing.scene.id} teams`, rename);
  onMount(() => typing.resume());

  async function rename(old: string, typed: string) {
    const name = typed.trim();
    const same = (team: string) => team !== old && team.toLowerCase() === name.toLowerCase();
    if (!/[\p{L}\p{N}]/u.test(name) || teams.some(same)) {
      notices.current = { text: "Each team needs a name of its own.", bad: true };
      return false;
    }
    const followed = renamedIn(
      editing.draft,
      editing.choices.menus,
      { kind: "team", id: asId(old) },
      asId(name),
    );
    const renamed = (team: string) => (team === old ? name : team);
    editing.change({
      ...followed,
      teams: teams.map(renamed),
      party: renamed(party),
      order: order.map(renamed),
      morale: Object.fromEntries(Object.entries(morale).map(([of, set]) => [renamed(of), set])),
      pieces: pieces.map((piece) => ({ ...piece, team: renamed(piece.team) })),
    });
    return true;
  }

  function addTeam() {
    let number = teams.length + 1;
    while (teams.includes(`Team ${number}`)) number++;
    editing.change({ teams: [...teams, `Team ${number}`] });
  }

  // With a map, a creature is dropped on its square instead.
  const inHand = $derived(!editing.map && editing.tool.kind === "place" && editing.tool.recruit);
  const inView = (node: Element) => node.scrollIntoView({ block: "nearest" });
</script>

<div class="teams">
  {#each teams as team, n (n)}
    {const members = $derived(pieces.filter((piece) => piece.team === team))}
    <section
      aria-label={team}
      ondragover={(event) => inHand && event.preventDefault()}
      ondrop={() => inHand && editing.recruit(inHand, undefined, team)}
    >
      <div class="title row">
        <input
          class="grow"
          aria-label="Name of team {n + 1}"
          maxlength="80"
          style:color={editing.look(team).colour}
          {...typing.box(team, team)}
        />
        {#if team === party}<span class="tag">Party</span>{/if}
        {#if members.length || team === party}
          <span class="count figure muted">
            {members.length + (team === party ? editing.mission.squad.length : 0)}
          </span>
        {:else}
          <button
            class="button quiet square"
            aria-label="Remove the team {team}"
            onclick={() =>
              editing.parts.without(
                { kind: "team", id: asId(team) },
                { teams: teams.filter((each) => each !== team) },
              )}
          >
            <X />
          </button>
        {/if}
      </div>
      <ul>
        {#each members as piece (piece.id)}
          {const { name, icon, problem } = $derived(editing.lookOf(piece))}
          {const open = $derived(piece.id === editing.selected)}
          <li class={{ open }} {@attach open && inView}>
            <button
              class="row"
              aria-label={name}
              aria-expanded={open}
              onclick={() => (editing.selected = open ? undefined : piece.id)}
            >
              <svg viewBox="-20 -20 40 40" aria-hidden="true">
                <EditorToken
                  {team}
                  {icon}
                  portrait={piece.portrait}
                  hidden={piece.hidden}
                  neutral={piece.neutral}
                />
              </svg>
              <strong class="grow clip">{name}</strong>
              {#if problem}<TriangleAlert size={14} color="var(--bad)" />{/if}
              {#if piece.hidden}<EyeOff size={14} color="var(--muted)" />{/if}
              {#if piece.arrives}
                <span class="tag">
                  {piece.arrives === "called" ? "Called" : `Round ${piece.arrives}`}
                </span>
              {/if}
              {#if editing.map}<span class="figure muted">{piece.at}</span>{/if}
            </button>
            {#if open}<CreatureForm {piece} />{/if}
          </li>
        {/each}
        {#if team === party && editing.isMission}
          <li class="nobody muted">
            The mission’s squad comes in by itself. Anyone else on this team is its ally.
          </li>
        {:else if !members.length}
          <li class="nobody muted">
            Nobody yet. Pick {team === party ? "a character" : "an enemy"} from the list.
          </li>
        {/if}
      </ul>
      {#if members.length && (team !== party || morale[team])}<TeamMorale {team} />{/if}
    </section>
  {/each}
</div>
<div class="more"><button class="button quiet" onclick={addTeam}><Plus /> Add a team</button></div>

<style>
  .teams {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
  }

  section {
    min-width: 0;
    padding: 6px 0 8px;
    border-bottom: 1px solid var(--line);
  }

  .title {
    padding: 0 6px;
  }

  input {
    padding: 0 6px;
    background: none;
    font: 600 15px var(--display);

    &:not(:hover, :focus) {
      border-color: transparent;
    }
  }

  .count {
    padding: 0 6px;
  }

  li button {
    width: 100%;
    min-height: var(--control);
    padding: 0 12px;
    outline-offset: -2px;

    &:hover:not(.open *) {
      background: var(--raised);
    }
  }

  .open {
    padding-top: 4px;
    background: var(--raised);
    box-shadow: inset 2px 0 var(--amber);
  }

  svg {
    width: 26px;
    height: 26px;
  }

  strong {
    font: 600 13.5px var(--display);
  }

  .nobody {
    padding: 4px 13px;
    font-size: 12px;
  }

  .more {
    padding: 6px 2px;
  }
</style>
