<!-- @component The handout that the GM is showing to everyone, for as long as they show it. -->
<script lang="ts">
  import { Picture } from "../api/pictures.svelte";
  import { handoutsAt } from "../api/story/story";
  import { getScreen } from "../fight/screen.svelte";
  import Pages from "./Pages.svelte";

  const { table } = getScreen();
  const handout = $derived(handoutsAt(table).find(({ showing }) => showing === "held-up"));
  const picture = new Picture(() => handout?.picture);
</script>

{#if handout}
  {#key handout.id}
    <figure class={{ pictured: handout.picture }} aria-label={handout.title}>
      <h2 class="clip">{handout.title}</h2>
      {#if picture.url}<img src={picture.url} alt="" />{/if}
      {#if handout.text}<Pages><p>{handout.text}</p></Pages>{/if}
    </figure>
  {/key}
{/if}

<style>
  figure {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: scene;
    gap: 12px;
    place-self: center;
    width: min(100%, 800px);
    max-height: 100%;
    margin: 0;
    padding: 22px 32px 26px;
    border: 1px solid var(--line-strong);
    border-radius: 10px;
    background: var(--panel);
    box-shadow: 0 0 80px 30px var(--void);
    font-size: 22px;
  }

  .pictured {
    --page-height: 4.4em;
    width: 100%;
    height: 100%;
    padding: 12px 16px 16px;
  }

  h2 {
    flex: none;
    color: var(--info);
    font-size: 22px;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }

  img {
    flex: 1 1 0;
    min-height: 0;
    object-fit: contain;
  }

  p {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
