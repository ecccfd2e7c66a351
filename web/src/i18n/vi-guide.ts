import type { enGuide } from "./en-guide";

export const viGuide: typeof enGuide = {
  guide: {
    reset: "Đặt lại",
    tryIt: "Hãy thử xem.",
    howToPlay:
      "Bàn nào trong trang này cũng chơi thử được: hãy vuốt trên bàn, hoặc bấm vào bàn rồi dùng phím.",
  },
  rules: {
    intro: "Trượt các quân, gộp những quân bằng nhau và tạo ra 2048.",
    merge: {
      title: "Trượt và gộp",
      text: "Mỗi nước đẩy mọi quân đi xa hết mức. Hai quân bằng nhau chạm nhau sẽ thành một quân gấp đôi. Các cặp được ghép từ cạnh mà bạn đẩy tới, và mỗi quân chỉ gộp một lần trong một nước. Nước không làm gì thay đổi thì không được tính.",
      notes: [
        "4 4 4 4 thành 8 8, không phải 16. Với 4 4 4, cặp bên trái gộp. 2 2 4 thành 4 4.",
        "Lần này các cặp ghép từ bên phải, nên 4 4 4 thành 4 8.",
      ],
    },
    spawn: {
      title: "Quân mới",
      text: "Ván bắt đầu với hai quân, và sau mỗi nước lại có thêm một quân. Ô trống nào cũng có cơ hội như nhau. Mười lần thì chín lần là quân 2, còn lại là quân 4. Hoàn tác rồi đi lại nước cũ vẫn ra đúng quân đó.",
    },
    score: {
      title: "Tính điểm",
      text: "Mỗi lần gộp được số điểm bằng quân vừa tạo: hai quân 8 được 16 điểm. Ván có dùng gợi ý, hoàn tác hoặc tự chơi sẽ được đánh dấu và có kỷ lục riêng.",
    },
    win: {
      title: "Thắng",
      text: "Bạn thắng khi tạo được quân 2048. Sau đó bạn có thể chơi tiếp để có điểm cao hơn và quân lớn hơn.",
    },
    lose: {
      title: "Thua",
      text: "Ván kết thúc khi bàn đã kín và không có hai quân kề nhau nào bằng nhau. Ở đây chỉ có một nước tránh được điều đó.",
    },
    controls: {
      title: "Điều khiển",
      text: "Vuốt trên bàn, kéo bằng chuột hoặc dùng bàn phím. W A S D tính theo vị trí phím, nên trên bàn phím Pháp đó là Z Q S D.",
    },
    keys: {
      move: "Di chuyển",
      undo: "Hoàn tác",
      redo: "Làm lại",
      newGame: "Ván mới",
      hint: "Gợi ý",
      autoplay: "Bật hoặc dừng tự chơi",
      readBoard: "Trình đọc màn hình: đọc cả bàn",
      readRow: "Trình đọc màn hình: đọc một hàng",
    },
    sizes: {
      title: "Các cỡ bàn khác",
      text: "Trò chơi chính thức dùng bàn 4×4. Trong mục Thêm cạnh bàn chơi, bạn có thể chọn cỡ khác. Luật vẫn như cũ, nhưng quân để thắng thì khác, và mỗi cỡ có kỷ lục riêng.",
    },
    sizeColumns: ["Cỡ", "Quân để thắng", "Quân lớn nhất"],
    ladder: {
      title: "Bậc thang các quân",
      text: "Mỗi quân cần gấp đôi số nước so với quân trước, và thêm một ô vào lúc cả chuỗi của nó nằm trên bàn. 131072 cần đủ mười sáu ô và một quân 4 may mắn, nên bậc thang dừng ở đó.",
    },
    ladderColumns: ["Quân", "Số nước, khoảng", "Điểm, tối đa", "Số ô, tối thiểu"],
  },
  strategy: {
    intro:
      "Bốn thói quen sẽ đưa bạn tới 2048, và bốn sai lầm khiến phần lớn các ván dừng trước đó. Các ví dụ dùng góc trên bên trái; bạn chọn góc nào cũng được.",
    habits: "Bốn thói quen",
    mistakes: "Bốn sai lầm",
    topics: {
      corner: {
        title: "Giữ một góc",
        text: "Giữ quân lớn nhất ở một góc suốt cả ván. Nó hiếm khi được gộp, nên ở chỗ khác nó chỉ chắn giữa những quân gộp được.",
        notes: ["Quân 128 vẫn ở nguyên chỗ.", "Quân 128 đã rời góc, và quân mới có thể chiếm chỗ của nó."],
      },
      directions: {
        title: "Ưu tiên hai hướng",
        text: "Chủ yếu đi hai hướng đẩy về góc của bạn. Chỉ dùng hướng thứ ba khi hàng hoặc cột chứa góc đã kín và không trượt được.",
        notes: [
          "Các quân dồn về phía góc, và hai quân 4 gộp lại.",
          "Các quân dồn lên trên, và cặp quân 4 kia gộp lại.",
        ],
      },
      order: {
        title: "Xếp hàng theo thứ tự",
        text: "Để các quân nhỏ dần tính từ góc, và bồi thêm vào đầu nhỏ. Khi đó lần gộp này kéo theo lần gộp khác, lên tới tận góc.",
        notes: ["Thêm một quân 8 ở đầu nhỏ, và cả hàng dồn thành 128."],
      },
      space: {
        title: "Giữ ô trống",
        text: "Ô trống giúp bạn sống sót khi quân mới rơi vào chỗ xấu. Khi sắp hết chỗ, hãy dọn các quân nhỏ trước rồi mới xây tiếp.",
        notes: ["Ba lần gộp mở thêm ba ô trống.", "Không có gì được gộp, bàn vẫn chật như cũ."],
      },
      wandering: {
        title: "Đi tùy tiện cả bốn hướng",
        text: "Một trong bốn hướng sẽ kéo các quân lớn rời khỏi cạnh, rồi quân mới rơi vào phía sau chúng. Chỉ đi hướng đó khi không còn cách nào khác.",
        notes: ["Giờ quân nhỏ có thể lọt vào hàng trên cùng.", "Hàng trên cùng không hề xê dịch."],
      },
      chasing: {
        title: "Thấy gộp được là gộp",
        text: "Không phải cứ gộp được là tốt. Hãy xem nước đó còn xê dịch những gì: cặp quân thường chờ được, còn thứ tự thì không.",
        notes: [
          "Hai quân 2 gộp lại, nhưng quân 8 ở dưới đã trượt xa quân cùng cặp.",
          "Hàng trên bắt đầu dồn lại, và chờ một nước chẳng mất gì.",
        ],
      },
      trapping: {
        title: "Để quân nhỏ bị kẹt",
        text: "Một quân 2 nằm giữa các quân lớn cần rất nhiều nước mới lớn kịp, và trong lúc đó nó cắt đôi hàng của bạn. Hãy khép khe hở trước khi có quân lọt vào.",
        notes: ["Một quân 2 bị kẹt giữa 256 và 64.", "Khe hở đã khép, và hàng đúng thứ tự."],
      },
      rushing: {
        title: "Đi vội khi bàn gần kín",
        text: "Khi bàn đã chật, đừng đi theo quán tính. Hãy dừng lại, hình dung từng nước với quân mới xấu nhất, rồi chọn nước vẫn còn cặp để gộp.",
        notes: [
          "Giờ quân nào xuất hiện thì ván cũng kết thúc.",
          "Nước này tạo ra hai cặp, và ván vẫn tiếp tục.",
        ],
      },
    },
  },
};
