import { CLOSED, type Report, type Request, readReport, type Settings } from "../protocol";

/** The panel's end of the channel, and what must outlast a probe. */
export class Link {
  settings: Settings;
  report: Report = {};
  /** The page's own news. */
  news: Report["said"];

  constructor(
    private readonly send: (text: string) => void,
    open: boolean,
    readonly changed: () => void,
  ) {
    this.settings = { ...CLOSED, open };
  }

  ask(request: Request): void {
    this.send(JSON.stringify(request));
  }

  set(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.ask({ type: "settings", settings: this.settings });
    this.changed();
  }

  greet(): void {
    const { thing, cell } = this.report.scene ?? {};
    if (cell) this.ask({ type: "select", entity: thing?.entity, cell: { x: cell.x, y: cell.y } });
    this.set({});
  }

  receive(text: string): boolean {
    const report = readReport(text);
    if (!report) return false;
    this.report = report;
    if (report.said && !this.news?.bad) this.news = undefined;
    this.changed();
    return true;
  }

  tell(text: string, bad: boolean): void {
    this.news = { text, bad };
    this.changed();
  }
}
