import { shelf } from '../../../src/storage/browser';
import { ChapterMargins } from '../../../src/student/chapter-margins';

let margins: ChapterMargins | undefined;

/** A page has one chapter, whose islands share this. */
export function marginsOf(chapter: string): ChapterMargins {
  return (margins ??= new ChapterMargins(shelf, chapter));
}
