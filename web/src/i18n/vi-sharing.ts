import type { enSharing } from "./en-sharing";
import { vi } from "./vi";

const { whole } = vi.numbers;

export const viSharing: typeof enSharing = {
  what: "Chia sẻ gì",
  kinds: { result: "Kết quả", challenge: "Thách đấu", game: "Cả ván" },
  about: {
    result: "Điểm và bàn cuối của bạn, ở dạng chữ để gửi qua tin nhắn.",
    challenge: "Ai mở liên kết này sẽ chơi với đúng các quân đó.",
    game: "Liên kết này chứa mọi nước đi và mở phần xem lại. Thả tệp vào tilemax cũng vậy.",
  },
  noSeed: "Chỉ ván 4×4 bắt đầu từ hai quân của một mã ván mới gửi làm lời thách đấu được.",
  noMoves: "Ván này chưa có nước nào.",
  tooLong: "Ván này quá dài cho một liên kết. Hãy gửi tệp: thả vào tilemax là mở phần xem lại.",
  copy: "Sao chép",
  send: "Gửi",
  file: "Lưu tệp",
  copied: "Đã sao chép.",
  byHand: "Trình duyệt không cho trang tự sao chép. Đoạn chữ đã được chọn để bạn sao chép.",
  daily: (date) => `tilemax, ván ngày ${date}`,
  unfinished: "Chưa xong.",
  withHelp: "Có hỗ trợ.",
  streak: (days) => `${whole(days)} ngày liên tiếp.`,
  dare: (score) =>
    score > 0
      ? `Mình đạt ${whole(score)} điểm ở ván 2048 này. Bạn vượt được không?`
      : "Cùng chơi ván 2048 này nhé.",
  opening: "Đang mở ván…",
  badLink: "Liên kết này bị cắt cụt hoặc bị hỏng. Hãy xin gửi lại, hoặc xin tệp của ván.",
};
