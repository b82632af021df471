<!-- @component Fills its parent with a scene's picture or, if it has none, with a view of a planet. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Picture, type Size } from "../api/pictures.svelte";

  const HUES = [205, 262, 178, 18, 228, 322];

  interface Props {
    id?: string | null;
    /** It picks the planet's colour, so that scenes can be told apart. */
    seed: string;
    size?: Size;
  }
  const { id, seed, size }: Props = $props();
  const picture = new Picture(
    () => id,
    untrack(() => size),
  );
  const sum = $derived([...seed].reduce((sum, letter) => sum + letter.charCodeAt(0), 0));
</script>

<div class={{ space: !id || picture.problem }} style:--hue={HUES[sum % HUES.length]}>
  {#if picture.url}<img src={picture.url} alt="" data-backdrop />{/if}
</div>

<style>
  div,
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: hidden;
    object-fit: cover;
    pointer-events: none;
  }

  img {
    animation: appear 400ms;
  }

  /* The tiles of stars have sizes with no common factor, so the sky does not repeat. */
  .space {
    container-type: size;
    background:
      radial-gradient(1px 1px at 23px 31px, #fffd, #0000) 0 0 / 131px 113px,
      radial-gradient(1px 1px at 61px 17px, #fff8, #0000) 0 0 / 83px 97px,
      radial-gradient(1.6px 1.6px at 149px 73px, #fff, #0000) 0 0 / 277px 199px,
      radial-gradient(1px 1px at 37px 59px, #fff6, #0000) 0 0 / 173px 67px,
      radial-gradient(70% 90% at 85% 70%, hsl(var(--hue) 70% 40% / 0.45), #0000),
      radial-gradient(60% 80% at 10% 0, hsl(calc(var(--hue) + 45) 60% 30% / 0.4), #0000),
      var(--void);

    &::after {
      --light: hsl(var(--hue) 90% 72%);
      position: absolute;
      top: 42%;
      left: 46%;
      width: 110cqmax;
      aspect-ratio: 1;
      border-radius: 50%;
      background: radial-gradient(circle at 22% 0, hsl(var(--hue) 60% 32%), var(--void) 46%);
      box-shadow:
        inset 0.3cqmax 0.5cqmax 1.6cqmax -0.2cqmax var(--light),
        -0.2cqmax -0.4cqmax 3.5cqmax -0.5cqmax var(--light);
      content: "";
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
