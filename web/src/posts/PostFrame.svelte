<!-- @component How each voice looks: its picture, its name, and the style of its words. -->
<script lang="ts">
  import { Quote } from "@lucide/svelte";
  import type { Snippet } from "svelte";
  import type { Post } from "../api/story/posting";
  import Portrait from "../creature/Portrait.svelte";

  interface Props extends Pick<Post, "voice"> {
    name: string;
    speaker?: Post["speaker"];
    /** What follows the name. */
    details?: Snippet;
    children: Snippet;
  }
  const { voice, name, speaker, details, children }: Props = $props();
</script>

<div class={["frame", voice]} data-voice={voice}>
  <span class="picture">
    {#if speaker}
      <Portrait portrait={speaker.portrait} name={speaker.id ? name : "?"} size={32} />
    {:else if voice === "narrator"}
      <Quote size={16} />
    {/if}
  </span>
  <p class="row">
    <bdi class="name clip">{name}</bdi>
    {@render details?.()}
  </p>
  <div class="body">{@render children()}</div>
</div>

<style>
  .frame {
    display: grid;
    grid-template: auto 1fr / 32px minmax(0, 1fr);
    column-gap: 9px;
    padding: 6px 10px 7px 12px;
  }

  .picture {
    grid-row: span 2;
    justify-self: center;
    padding-top: 3px;
    color: var(--info);
  }

  p {
    gap: 6px;
    min-height: 20px;
  }

  .name {
    flex: 0 0.2 auto;
    color: var(--info);
    font: 600 13px/18px var(--display);
  }

  .body {
    font-size: 13.5px;
    line-height: 1.5;
  }

  .ooc {
    padding-block: 3px 4px;

    .name,
    .body {
      color: var(--muted);
      font-size: 12.5px;
    }
  }

  .emote .body {
    color: color-mix(in srgb, var(--info) 45%, var(--text));
    font-style: italic;
  }

  .narrator {
    margin-block: 3px;
    background: linear-gradient(90deg, #16304a99, transparent);
    box-shadow: inset 2px 0 var(--info);

    .body {
      font-family: var(--display);
      font-size: 15px;
    }
  }
</style>
